import type { Metadata } from '../../engine/task/suite-fields';

type Choices = Pick<Metadata, 'objective' | 'composition' | 'difficulty' | 'scope'>;

export const CHOICES: { [Field in keyof Choices]: { label: string; words: Record<Choices[Field], string> } } =
  {
    objective: {
      label: 'Objective',
      words: { operate: 'Operate', query: 'Query', hybrid: 'Hybrid' },
    },
    composition: {
      label: 'Composition',
      words: { atomic: 'Atomic', sequential: 'Sequential', transfer: 'Transfer', deep_dive: 'Deep dive' },
    },
    difficulty: {
      label: 'Difficulty',
      words: {
        L1: 'L1: up to 4 steps',
        L2: 'L2: 5 to 10 steps',
        L3: 'L3: 11 to 20 steps',
        L4: 'L4: over 20 steps',
      },
    },
    scope: {
      label: 'Scope',
      words: { S1: 'S1: one application', S2: 'S2: two', S3: 'S3: three or more' },
    },
  };
