import { cut } from '../../base/shown';
import { sqliteOf } from '../../formats/sqlite/kind';
import { definitionOfStatement } from '../../formats/sqlite/schema';
import type { SchemaObject, SqliteView } from '../../formats/types';
import { failed, PASSED, Stop } from '../outcome';
import { openSource } from '../source';
import type { CheckKinds, GradeInput } from '../types';
import { inFileSentence } from '../wording';
import type { SchemaCheck } from './schema';

export const kinds: CheckKinds<SchemaCheck> = {
  schema_present: {
    sentence: (check) =>
      inFileSentence(check, `the schema has ${cut(check.sql.replace(/\s+/g, ' ').trim(), 120)}`),
    grade(check, input) {
      const candidates = objectsNamed(check, input);
      const wanted = definitionOfStatement(sqliteOf(input.views.toolkit).engine, check.sql);
      if (candidates.some(({ definition }) => definition === wanted)) return PASSED;
      return check.name && candidates[0]
        ? failed(`${check.name} is defined otherwise`, wanted, candidates[0].definition)
        : failed('it is not there');
    },
  },
  schema_absent: {
    sentence: (check) => inFileSentence(check, `the schema has no ${check.name}`),
    grade: (check, input) => (objectsNamed(check, input).length === 0 ? PASSED : failed('it is there')),
  },
};

function objectsNamed({ file, name }: SchemaCheck, input: GradeInput): SchemaObject[] {
  const view = openSource({ file }, input);
  if (view?.format !== 'sqlite')
    throw new Stop(failed(`${file} is ${view ? 'not a database' : 'not there'}`));
  return ((view.value as SqliteView).schema ?? []).filter(
    (it) => (name?.toLowerCase() ?? it.name) === it.name,
  );
}
