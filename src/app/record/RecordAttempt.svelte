<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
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

  const folder = $derived(project.capture?.recordedFrom);
  let asking = $state.raw<{ steps: RestoreStep[]; isAskedAgain: boolean }>();

  function mark(label: Label): void {
    void activity.run('Recording the attempt', (report) => markAttempt(project.capture!, label, report));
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
    await restore(capture, restoration, report);
    notices.show({ topic: 'opened', tone: 'good', text: `“${name}” is as it was at the start.` });
  }

  function startRestore(): void {
    const agreed = asking?.steps;
    asking = undefined;
    void activity.run('Restoring the start', (report) => restoreIf(agreed, report));
  }
</script>

{#if folder}
  <div class="stack recording">
    <p class="small">
      Do the task again in <strong>{folder.name}</strong>, another way or wrongly, and mark it.
      {#if !folder.handle}This browser cannot write files, so put the start back yourself.{/if}
    </p>
    <div class="row wrap">
      {#if folder.handle}<Button size="small" icon={RotateCcw} onclick={startRestore}>
          Restore the start
        </Button>{/if}
      <Button size="small" icon={CircleCheck} onclick={() => mark('right')}>Mark as right</Button>
      <Button size="small" icon={CircleX} onclick={() => mark('wrong')}>Mark as wrong</Button>
    </div>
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
  .wrap {
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
