import * as field from './shared-fields';
import type { Entry, KindForm } from './spec';

const IN_SEED: Entry[] = [field.FILE, { source: ['lens'] }, field.POINTER];

export const ANSWER_FORM: KindForm = {
  label: 'The agent’s answer',
  group: 'Other',
  blank: { type: 'text', value: '' },
  entries: [
    {
      key: 'type',
      label: 'The answer is',
      input: 'select',
      options: [
        ['text', 'Text'],
        ['number', 'A number'],
        ['yes_no', 'Yes or no'],
        ['date', 'A date'],
        ['time', 'A time of day'],
        ['duration', 'A duration'],
        ['choice', 'One of several choices'],
      ],
    },
    {
      choice: 'The right answer',
      cases: [
        { key: 'value', option: 'This value', label: 'Value', input: 'value', blank: '' },
        {
          key: 'value_from',
          option: 'A value in the seed',
          label: 'Read from',
          input: 'group',
          entries: IN_SEED,
          blank: { file: '', pointer: '' },
        },
        {
          key: 'count_from',
          option: 'A count in the seed',
          label: 'List counted',
          input: 'group',
          entries: [...IN_SEED, field.MATCHING],
          blank: { file: '', pointer: '' },
        },
      ],
    },
    { ...field.texts('choices', 'Choices', 'Choice'), when: ({ type }) => type === 'choice' },
    {
      ...field.texts('synonyms', 'Also accepted', 'Synonym'),
      when: ({ type }) => type === 'text' || type === 'choice',
    },
    { ...field.TOLERANCE, when: ({ type }) => type === 'number' || type === 'duration' || type === 'time' },
  ],
  more: [
    {
      key: 'field',
      label: 'Field of the reply',
      hint: 'The agent is then asked to reply with a JSON object.',
      input: 'code',
    },
  ],
};
