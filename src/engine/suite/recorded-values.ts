import { InputError } from '../base/errors';
import { isObject, jsonEqual, own, type Json } from '../base/json-value';
import { numberOf } from '../base/number';
import { escapeRegExp } from '../capture/scrub';
import type { Recording } from '../capture/types';
import { pairValues } from '../diff/pair';
import { isElement, wholeText } from '../formats/xml/tree';
import { gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import { parsePointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import { gradeInputFor } from '../recommend/grade-state';
import { isGuard, singleChecks } from '../task/checks';
import type { Check, Task } from '../task/schema';
import type { Parameter } from '../task/suite-fields';
import { bindingOf, domainOf, type Domain } from './domains';
import { fill, mapLeaves, PLACEHOLDER, placeholdersIn, storedText } from './fill';
import { leavesOf } from './replay/leaves';
import type { Binding } from './types';

const MAX = { listed: 2000, clues: 2000, trials: 20_000 };

/**
 * The values that the recording was made with: those with which the checks tell its end from its seed.
 * They need not be among the listed ones. Undefined when no values pass on the end.
 */
export function recordedValues(task: Task, recording: Recording): Binding | undefined {
  const goals = task.checks.filter(
    (it) => !isGuard(it) && singleChecks([it]).every((single) => 'file' in single),
  );
  const clues = cluesOf(goals, recording);
  const parameters = Object.entries(task.parameters ?? {}).map(([name, parameter]) => {
    const domain = domainOf(name, parameter, recording.shippedSeed.views);
    return {
      names: new Set(domain.at(0).keys()),
      candidates: candidatesOf(name, parameter, domain, task, clues),
    };
  });
  const used = goals.map((check) => {
    const names = placeholdersIn(check);
    return { check, uses: parameters.map((it) => names.some((name) => it.names.has(name))) };
  });
  const [seed, end] = [recording.shippedSeed, recording.end].map((state) =>
    gradeInputFor(task, recording, state),
  );
  let trials = 0;
  function passes(check: Check, binding: Binding, input = end!): boolean {
    try {
      return gradeCheck(fill(check, binding), input).passed;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
  // Each check is tried as soon as its last parameter has a value.
  function search(index: number, binding: Binding, mustFailOnSeed: boolean): Binding | undefined {
    if (index === parameters.length) {
      const tellsApart = (i: number): boolean => {
        const own = used.filter(({ uses }) => uses[i]);
        return own.length === 0 || own.some(({ check }) => !passes(check, binding, seed));
      };
      return !mustFailOnSeed || parameters.every((_, i) => tellsApart(i)) ? binding : undefined;
    }
    const ready = used.filter(({ uses }) => uses.lastIndexOf(true) === index);
    for (const candidate of parameters[index]!.candidates) {
      if (++trials > MAX.trials) break;
      const grown = new Map([...binding, ...candidate]);
      const found =
        ready.every(({ check }) => passes(check, grown)) && search(index + 1, grown, mustFailOnSeed);
      if (found) return found;
    }
    return undefined;
  }
  return search(0, new Map(), true) ?? ((trials = 0), search(0, new Map(), false));
}

/** Those that the change shows come first. */
function candidatesOf(
  name: string,
  parameter: Parameter,
  domain: Domain,
  task: Task,
  clues: string[],
): Binding[] {
  const listed = Array.from({ length: Math.min(domain.size, MAX.listed) }, (_, i) => domain.at(i));
  const { recorded } = parameter;
  if (recorded !== undefined) {
    const isIt = (it: Binding): boolean =>
      jsonEqual(it.get(name)!.stored, recorded) || it.get(name)!.shown === recorded;
    return [listed.find(isIt) ?? bindingOf(name, recorded)];
  }
  const type = typeof listed[0]!.get(name)!.stored;
  const guesses = [
    ...new Set(
      templatesOf(task, name).flatMap((template) => clues.flatMap((it) => template.exec(it)?.[1] ?? [])),
    ),
  ];
  const unlisted = guesses.flatMap((text) => {
    if (type === 'boolean') return /^(true|false)$/.test(text) ? [bindingOf(name, text === 'true')] : [];
    if (type !== 'number') return type === 'string' ? [bindingOf(name, text)] : [];
    const number = numberOf(text);
    return number === undefined ? [] : [bindingOf(name, Number(number.toPrecision(15)))];
  });
  const shown = new Set([...clues, ...guesses]);
  const isShown = (binding: Binding): boolean =>
    [...binding.values()].some((value) => shown.has(storedText(value)));
  return [
    ...listed.filter(isShown),
    ...(parameter.min === undefined ? [] : unlisted),
    ...listed.filter((it) => !isShown(it)),
    ...unlisted,
  ];
}

/** For each text that the parameter stands in, a pattern that takes its value out of the text as filled. */
function templatesOf(task: Task, name: string): RegExp[] {
  const texts = new Set([`{${name}}`]);
  mapLeaves([{ prompt: task.prompt }, ...task.checks], (leaf, context) => {
    if (typeof leaf !== 'string' || !leaf.includes(`{${name}}`)) return leaf;
    const parts = context === 'pointer' ? parsePointer(leaf) : [leaf];
    for (const part of parts.flatMap((it) => parseSelector(it)?.map(({ value }) => value) ?? [it]))
      texts.add(part);
    return leaf;
  });
  return [...texts]
    .filter((text) => text.includes(`{${name}}`))
    .reverse()
    .map((text) => {
      const pieces = text
        .split(PLACEHOLDER)
        .map((piece, i) => (i % 2 === 0 ? escapeRegExp(piece) : piece === name ? '(.+?)' : '.+?'));
      return new RegExp(`^${pieces.join('')}$`, 's');
    });
}

/** The capture's prompt, and the values and names in and around what changed, innermost first. */
function cluesOf(goals: readonly Check[], recording: Recording): string[] {
  const { seed, end } = referenceOf(recording);
  const clues = new Set([recording.prompt ?? '', ...recording.changed]);
  function gather(before: Json | undefined, after: Json | undefined, isMember = false): void {
    if (clues.size > MAX.clues || jsonEqual(before, after)) return;
    if (Array.isArray(before) && Array.isArray(after)) {
      const pairs = pairValues(before, after);
      const paired = new Set(pairs);
      pairs.forEach((i, k) => gather(before[i ?? -1], after[k], true));
      before.forEach((member, i) => paired.has(i) || gather(member, undefined, true));
    } else if (isObject(before) && isObject(after)) {
      for (const key of Object.keys({ ...before, ...after })) {
        gather(own(before, key), own(after, key));
        if (!jsonEqual(own(before, key), own(after, key))) clues.add(key);
      }
      if (isElement(after)) clues.add(wholeText(after));
    } else isMember = true;
    if (!isMember) return;
    for (const side of [after, before])
      for (const { value } of leavesOf(side ?? null).slice(0, 60)) clues.add(value);
  }
  const lenses = new Set(singleChecks(goals).map((check) => ('lens' in check ? check.lens : undefined)));
  const files = singleChecks(goals).flatMap((check) => ('file' in check ? [check.file] : []));
  for (const file of recording.changed.filter((path) =>
    files.some((it) => it === path || it.includes('{')),
  )) {
    for (const lens of lenses) {
      const [before, after] = [seed, end].map((views) => views.open(file, lens));
      gather(
        before!.kind === 'view' ? before!.value : undefined,
        after!.kind === 'view' ? after!.value : undefined,
      );
    }
  }
  return [...clues].filter((clue) => clue.length <= 2000);
}
