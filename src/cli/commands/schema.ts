import { taskJsonSchema } from '../../engine/task/parse';
import { command } from '../command';

export const run = command(
  {
    operands: [],
    about:
      'Prints the JSON Schema of the task file. Name it in a task\'s "$schema", and an editor completes and checks the task.',
    options: {},
  },
  async () => {
    console.log(JSON.stringify(taskJsonSchema(), null, 2));
    return 0;
  },
);
