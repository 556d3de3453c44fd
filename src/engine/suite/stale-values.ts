// The application is not run again for an instance. So when the recording changed an amount from 10 to 15 and a
// total from 40 to 45, the instance for 20 still has the total 45, which no right solution gives.
import { groupBy } from '../base/tally';
import { isObject, type Json } from '../base/json-value';
import { numberOf, withinTolerance } from '../base/number';
import type { HomeViews, Recording } from '../capture/types';
import { isElement } from '../formats/xml/tree';
import { referenceOf } from '../grade/reference';
import { editViews } from '../pointer/edit';
import { printPointer } from '../pointer/pointer';
import { gradeState } from '../recommend/grade-state';
import type { Task } from '../task/schema';
import { fill, literalTexts } from './fill';
import type { Binding } from './types';

interface Leaf {
  path: (string | number)[];
  /** The same for a field before and after its number changes. */
  way: string;
  text: string;
  numbers: number[];
  isComputed: boolean;
}

const NUMERAL = /(?<![\p{L}\d.])\d+(?:\.\d+)?/gu;
const leavesByView = new WeakMap<object, Leaf[]>();

function leavesOf(views: HomeViews, file: string): Leaf[] {
  const opened = views.open(file, views.lensFor(file));
  if (opened.kind !== 'view' || typeof opened.value !== 'object' || opened.value === null) return [];
  const known = leavesByView.get(opened.value);
  if (known) return known;
  const leaves: Leaf[] = [];
  function walk(value: Json, path: Leaf['path'], way: string, isComputed: boolean): void {
    if (Array.isArray(value))
      return value.forEach((member, i) => walk(member, [...path, i], way, isComputed));
    if (isObject(value)) {
      const tag = isElement(value) ? value.name : '';
      for (const [key, member] of Object.entries(value))
        if (key !== 'sha256')
          walk(member, [...path, key], `${way}/${tag}${key}`, key === 'value' && !!value.formula);
    } else if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value);
      const numbers = (text.match(NUMERAL) ?? []).map(Number);
      leaves.push({ path, way: `${way}:${text.replace(NUMERAL, '#')}`, text, numbers, isComputed });
    }
  }
  walk(opened.value, [], '', false);
  leavesByView.set(opened.value, leaves);
  return leaves;
}

function nameOf({ way, text }: Leaf): string {
  return `${way}=${text}`;
}

function without(leaves: readonly Leaf[], others: readonly Leaf[]): Leaf[] {
  const names = new Set(others.map(nameOf));
  return leaves.filter((leaf) => !names.has(nameOf(leaf)));
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Tells whether a new value follows from the number: a sum that moved by as much, or a product with a neighbour. */
function followerOf(number: number, came: Leaf[], went: Leaf[], end: Leaf[]): (leaf: Leaf) => boolean {
  const near = (a: number, b: number): boolean => withinTolerance(a, b, 0.0051);
  const holders = came.filter(({ numbers }) => numbers.some((it) => near(it, number)));
  const wentByWay = groupBy(went, (it) => it.way);
  const earlier = ({ way }: Leaf): number[] => (wentByWay.get(way) ?? []).flatMap((it) => it.numbers);
  const amounts = [number, ...holders.flatMap(earlier).map((old) => Math.abs(number - old))].filter(Boolean);
  const recordOf = ({ path }: Leaf): string =>
    path.slice(0, path.findLastIndex((it) => typeof it === 'number') + 1 || -1).join('/');
  const records = new Set(holders.map(recordOf));
  const factors = end
    .filter((it) => records.has(recordOf(it)))
    .flatMap((it) => it.numbers)
    .filter((it) => it !== 0 && it !== 1 && it !== number)
    .slice(0, 50);
  return (leaf) =>
    leaf.numbers.some(
      (value) =>
        (number !== 1 && factors.some((factor) => near(value, number * factor))) ||
        earlier(leaf).some((old) =>
          amounts.some((amount) =>
            [1, ...factors].some((factor) => near(Math.abs(value - old), amount * factor)),
          ),
        ),
    );
}

/** The values that the recording derived from a parameter, that the replay left, and that the instance demands. */
export function staleValues(
  instance: { task: Task; recording: Recording },
  original: { template: Task; recording: Recording; recorded: Binding },
  binding: Binding,
): string[] {
  const { seed, end } = referenceOf(original.recording);
  const replayed = referenceOf(instance.recording).end;
  const replaced = [...original.recorded].filter(([name, { shown }]) => binding.get(name)?.shown !== shown);
  const given = literalTexts(instance.task.checks).filter((text) => instance.task.prompt.includes(text));
  return original.recording.changed.flatMap((file) => {
    const [before, after] = [leavesOf(seed, file), leavesOf(end, file)];
    const [came, went] = [without(after, before), without(before, after)];
    const written = new Set(came.map(nameOf));
    const kept = leavesOf(replayed, file).filter((it) => written.has(nameOf(it)) && !given.includes(it.text));
    const tests = replaced.map(([, { shown }]): ((leaf: Leaf) => boolean) => {
      const number = numberOf(shown);
      if (number !== undefined) return followerOf(Math.abs(number), came, went, after);
      // A slug, a search key or a file name made of a title.
      return ({ text }) =>
        letters(shown).length >= 4 && !text.includes(shown) && letters(text).includes(letters(shown));
    });
    const isDemanded = ({ path, text }: Leaf): boolean => {
      const number = numberOf(text);
      const value = number === undefined ? `${text.replace(NUMERAL, '7$&')}x` : number * 2 + 7;
      const edit = {
        file,
        lens: replayed.lensFor(file),
        pointer: printPointer(path),
        action: 'set',
        value,
      } as const;
      const fails = (task: Task, recording: Recording, views: HomeViews): boolean => {
        // A made-up result is forged, which is not what is asked here.
        const checks = task.checks.filter((it) => it.kind !== 'formula_results');
        return (
          gradeState({ ...task, checks }, recording, { name: 'recomputed', views: editViews(views, [edit]) })
            .verdict !== 'pass'
        );
      };
      // Left stale, a sum no longer adds up, and the instance's own policy may not take it for one.
      const isAsRecorded = after.some((it) => it.text === text && it.path.join() === path.join());
      return (
        fails(instance.task, instance.recording, replayed) ||
        (isAsRecorded && fails(fill(original.template, original.recorded), original.recording, end))
      );
    };
    const suspects = kept.filter((leaf) => leaf.isComputed || tests.some((test) => test(leaf)));
    const stale = suspects.slice(0, 20).find(isDemanded);
    return stale
      ? `The application seems to derive "${stale.text}" in ${file} from the recorded values, and the instance would demand it still. Give it a parameter of its own, or leave it free.`
      : [];
  });
}
