import type { Role } from '../../../engine/capture/types';

export const ROLE_WORDS: Record<Role, string> = {
  document: 'Document',
  application_state: 'Application state',
  by_product: 'By-product',
  shared_desktop: 'Desktop',
  unrelated: 'Unrelated',
};
