export type NoiseKind = 'view_state' | 'renumbered' | 'volatile' | 'timestamp' | 'upkeep' | 'layout';
