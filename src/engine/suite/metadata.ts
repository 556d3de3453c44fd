import { stateRootName, titleSpells } from '../capture/application';
import { stateRootOf } from '../capture/roles/places';
import type { Recording } from '../capture/types';
import { parsePointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { asksForNoEdit, isGuard, singleChecks } from '../task/checks';
import type { Check, SingleCheck, Task } from '../task/schema';
import { DIFFICULTIES, SCOPES, type Metadata } from '../task/suite-fields';

const STEP_BUDGETS = { L1: 15, L2: 30, L3: 45, L4: 60 };
/** The most steps that a solver who knows the way needs, for each difficulty but the last. */
const MOST_STEPS = [4, 10, 20];
const STEPS = { goal: 3, value: 1, save: 1, lookUp: 4, furtherApplication: 6 };
const MAX_CAPABILITIES = 4;

/** Capabilities that the wording of a request gives away. */
const ASKED_FOR: Record<string, RegExp> = {
  finance: /\b(expense|transaction|invoice|payment|payee|budget|salary|ledger)s?\b/i,
  reasoning:
    /\b(total|sum|average|sort(ed)?|compare|(larg|small|high|low|cheap|earli|lat)est|most|fewest)\b/i,
  search: /\b(find|search|filter|look up)\b/i,
};

/** What the author wrote, and for the rest what the change suggests. */
export function metadataOf(task: Task, recording: Recording, applications?: string[]): Metadata {
  const written = task.metadata ?? {};
  const suggested = suggestMetadata(task, recording, written.applications ?? applications);
  const difficulty = written.difficulty ?? suggested.difficulty;
  return { ...suggested, max_steps: STEP_BUDGETS[difficulty], ...written };
}

function suggestMetadata(
  task: Task,
  recording: Recording,
  applications = applicationsOf(task, recording),
): Metadata {
  const goals = task.checks.filter((check) => !isGuard(check));
  const checks = singleChecks(goals);
  const asks = checks.some((check) => check.kind === 'answer');
  const edits = !asksForNoEdit(task);
  const goalCount = new Set(goals.map((check): string | Check => check.goal ?? check)).size;
  const further = Math.max(0, applications.length - 1);
  const steps =
    goalCount * STEPS.goal +
    (checks.length - goalCount) * STEPS.value +
    (edits ? STEPS.save : 0) +
    (asks && /\b(how many|total|sum|average)\b/i.test(task.prompt) ? STEPS.lookUp : 0) +
    further * STEPS.furtherApplication;
  const difficulty = DIFFICULTIES[MOST_STEPS.filter((most) => steps > most).length]!;
  const capabilities = [
    ...checks.flatMap((check) => capabilityOf(check, recording) ?? []),
    ...(further > 0 ? ['handoff'] : []),
    ...Object.keys(ASKED_FOR).filter((name) => ASKED_FOR[name]!.test(task.prompt)),
  ];
  return {
    applications,
    scope: SCOPES[Math.min(further, SCOPES.length - 1)]!,
    objective: asks ? (edits ? 'hybrid' : 'query') : 'operate',
    composition: further > 0 ? 'transfer' : goalCount <= 1 ? 'atomic' : edits ? 'sequential' : 'deep_dive',
    difficulty,
    max_steps: STEP_BUDGETS[difficulty],
    capabilities:
      capabilities.length > 0 ? [...new Set(capabilities)].slice(0, MAX_CAPABILITIES) : ['explore'],
  };
}

/** The task's own application, and each other one that the prompt names and whose state the capture holds. */
function applicationsOf(task: Task, { application, roles }: Recording): string[] {
  const first = task.application?.name ?? application.title;
  const stateFiles = [...roles].flatMap(([path, role]) => (role === 'application_state' ? [path] : []));
  const names = [...new Set(stateFiles.map(stateRootOf))].map(stateRootName);
  const words = task.prompt.match(/(?<![\p{L}\d./~-])\p{Lu}[\p{L}\d+]+(?![\p{L}\d/]|\.\p{L})/gu) ?? [];
  const others = words.filter(
    (word) =>
      !first?.toLowerCase().includes(word.toLowerCase()) &&
      names.some((name) => titleSpells(word, name) && !titleSpells(first ?? '', name)),
  );
  return [...new Set([...(first ? [first] : []), ...others])];
}

function capabilityOf(check: SingleCheck, { roles, shippedSeed: { views } }: Recording): string | undefined {
  if (check.kind === 'answer') return 'extract';
  if (check.kind === 'screen_judge') return 'nav';
  if (!('file' in check)) return undefined;
  if (roles.get(check.file) === 'application_state') return 'settings';
  if (check.kind.endsWith('_absent')) return 'delete';
  if (check.kind.endsWith('_count')) return undefined;
  if (check.kind.endsWith('_present')) return 'create';
  const opened = views.open(check.file, 'lens' in check ? check.lens : undefined);
  if (opened.kind === 'absent') return 'create';
  if (opened.kind !== 'view' || !('pointer' in check) || check.pointer === undefined) return 'edit';
  const segments = parsePointer(check.pointer);
  const found = resolve(opened.value, segments, { format: opened.format });
  return !found.found && segments[found.step]?.startsWith('[') ? 'create' : 'edit';
}
