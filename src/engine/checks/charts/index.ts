import { quoted } from '../../pointer/words';
import { fieldWords, readsRecording } from '../office';
import type { CheckKinds } from '../types';
import { inFileSentence, list } from '../wording';
import { gradeChart, gradePivot } from './grade';
import type { ChartCheck, ChartCheckOf } from './schema';

export const kinds: CheckKinds<ChartCheck> = {
  chart: {
    grade: gradeChart,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describeChart(check)),
  },
  pivot: {
    grade: gradePivot,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describePivot(check)),
  },
};

function describeChart(check: ChartCheckOf<'chart'>): string {
  const where = check.sheet ? ` on ${quoted(check.sheet)}` : check.slide ? ` on slide ${check.slide}` : '';
  const titles = (['title', 'x_title', 'y_title'] as const).flatMap((it) =>
    check[it]
      ? check[it] === '*'
        ? `a ${fieldWords(it)}`
        : `the ${fieldWords(it)} ${quoted(check[it])}`
      : [],
  );
  const extras = [
    ...titles,
    ...(check.with ?? []).map(fieldWords),
    ...(check.without ?? []).map((it) => `no ${fieldWords(it)}`),
  ];
  const kind = check.types ? `${list(check.types, 'or')} ` : '';
  return `a ${kind}chart${where} plots ${list(check.values)}${check.categories ? ` by ${check.categories}` : ''}${extras.length > 0 ? `, with ${list(extras)}` : ''}`;
}

function describePivot({ sheet, new_sheet, values, by }: ChartCheckOf<'pivot'>): string {
  const where = sheet ? ` on ${quoted(sheet)}` : new_sheet ? ' on a new sheet' : '';
  const totals = values.map((it) => `the ${it.function}${it.field ? ` of ${quoted(it.field)}` : ''}`);
  return `a pivot table${where} gives ${list(totals)} for each ${list(by.map((it) => quoted(it)))}`;
}
