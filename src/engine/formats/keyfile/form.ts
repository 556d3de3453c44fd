import { jsonForm } from '../json/form';
import type { Form } from '../tree/form';

export const keyFileForm: Form = {
  ...jsonForm,
  roleOf: (part) => (!part.isLeaf && part.parent?.form === keyFileForm ? 'group' : jsonForm.roleOf(part)),
  storesNumbersAsText: true,
  geometryOf: undefined,
};
