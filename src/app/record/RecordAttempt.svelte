<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Save from '@lucide/svelte/icons/save';
  import { activity, type Report } from '../platform/activity.svelte';
  import { download } from '../platform/download';
  import { engine } from '../platform/engine.svelte';
  import { notices, reporting } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import type { Label } from '../start/attempts';
  import Button from '../ui/Button.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import { markAttempt } from './marks';
  import { prepareRestore, restore } from './restore';
  import type { RestoreStep } from './restore-plan';
  import RestoreDialog from './RestoreDialog.svelte';
  import ScreenSwitch from './ScreenSwitch.svelte';

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

  let { attempts }: { attempts: string[] } = $props();
  const hasIdleSave = $derived(attempts.some((name) => name.endsWith('-noop')));
  const hasSecond = $derived(attempts.some((name) => name.startsWith('right')));
  const folder = $derived(project.capture?.recordedFrom);
  let asking = $state.raw<{ steps: RestoreStep[]; isAskedAgain: boolean }>();

  function mark(label: Label, name?: string): void {
    void activity.run('Recording the attempt', (report) =>
      markAttempt(project.capture!, label, report, name),
    );
  }

  /** Looks at the folder afresh, and touches it only if the author agreed to exactly these steps. */
  async function restoreIf(agreed: RestoreStep[] | undefined, report: Report): Promise<void> {
    const capture = project.capture!;
    const { name } = capture.recordedFrom!;
    const restoration = await prepareRestore(capture.recordedFrom!, report);
    const { steps } = restoration;
    if (steps.length > 0 && JSON.stringify(steps) !== JSON.stringify(agreed)) {
      asking = { steps, isAskedAgain: agreed !== undefined };
      return;
    }
    const left = await restore(capture, restoration, report);
    const lines =
      left.length > 0
        ? [`“${name}” is restored only in part.`, ...left]
        : [`Restored “${name}”. The browser cannot see or restore names such as backups that end in ~.`];
    notices.show({ topic: 'opened', tone: left.length > 0 ? 'warn' : 'good', text: lines.join('\n') });
  }

  function startRestore(): void {
    const agreed = asking?.steps;
    asking = undefined;
    void activity.run('Restoring the start', (report) => restoreIf(agreed, report));
  }
</script>

{#snippet tick(isDone: boolean)}
  {const Glyph = $derived(isDone ? CircleCheck : Circle)}
  <Glyph
    size={14}
    role="img"
    aria-label={isDone ? 'done' : 'to do'}
    color="var(--{isDone ? 'good' : 'muted'})"
  />
{/snippet}

{#if folder}
  <div class="stack recording">
    <div class="row">
      <h4 class="grow small">Optional next steps in {folder.name}</h4>
      {#if folder.handle}
        <Button size="small" icon={RotateCcw} onclick={startRestore}>Restore the start</Button>
      {/if}
    </div>
    <p class="muted small">
      Begin each from the start.
      {#if !folder.handle}This browser cannot write files, so put the start back yourself.{/if}
    </p>
    <ol class="stack small" aria-label="Next steps">
      <li>
        {@render tick(hasIdleSave)}
        <div class="grow">
          <p>Open the document and save it with no edit. That shows what any save changes.</p>
          {#if !hasIdleSave}
            <Button size="small" icon={Save} onclick={() => mark('wrong', 'noop')}>Mark the save</Button>
          {/if}
        </div>
      </li>
      <li>
        {@render tick(hasSecond)}
        <div class="grow">
          <p>Do the task another way, or wrongly. That shows what solutions may differ in.</p>
          <Button size="small" icon={CircleCheck} onclick={() => mark('right')}>Mark as right</Button>
          <Button size="small" icon={CircleX} onclick={() => mark('wrong')}>Mark as wrong</Button>
        </div>
      </li>
    </ol>
    <ScreenSwitch />
    {#if folder.copies}
      <Disclosure summary="Copies kept before restoring ({folder.copies.length})">
        {#each folder.copies as { at, layer } (layer)}
          <Button
            size="small"
            variant="ghost"
            icon={Download}
            onclick={() =>
              reporting(async () => download(`${folder.name}-copy.zip`, await engine.layerZip(layer)))}
          >
            Copy of {WHEN.format(at)}
          </Button>
        {/each}
      </Disclosure>
    {/if}
  </div>
  {#if asking}
    <RestoreDialog
      {...asking}
      folderName={folder.name}
      onconfirm={startRestore}
      onclose={() => (asking = undefined)}
    />
  {/if}
{/if}

<style>
  .recording {
    gap: 6px;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li {
    display: flex;
    gap: 6px;
  }
  li > :global(svg) {
    margin-top: 2px;
  }
  li p {
    margin-bottom: 4px;
  }
</style>
