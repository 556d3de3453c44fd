<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Task } from '../../engine/task/schema';
  import { activity } from '../platform/activity.svelte';
  import { download } from '../platform/download';
  import { background } from '../platform/engine.svelte';
  import { reporting } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import { pickFiles } from '../start/pickers';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { addReaderAnswers } from './reader-answers';
  import { recordingCommand } from './reader-edits';

  let { task }: { task: Task } = $props();

  const stem = $derived(task.name || 'task');
  const captureFile = $derived(`${stem}-capture.zip`);
  const taskFile = $derived(`${stem}.json`);
  const command = $derived(recordingCommand(captureFile, taskFile, project.ref?.options ?? {}));

  function saveCapture(): Promise<void> {
    return activity.run('Zipping the capture', async () =>
      download(captureFile, await background.captureZip(project.ref!)),
    );
  }

  async function pickAnswers(): Promise<void> {
    const [file] = await pickFiles({ accept: '.json' });
    if (file) await addReaderAnswers(file);
  }
</script>

<Notice tone="warn">
  <div class="stack">
    <p>A browser cannot run commands, so the readers are unproved, and the task cannot be exported yet.</p>
    <ol class="stack">
      <li>
        Save these two files in one folder.
        <div class="row wrap">
          <Button size="small" icon={Download} onclick={saveCapture}>Save the capture</Button>
          <Button
            size="small"
            icon={Download}
            onclick={() => download(taskFile, new Blob([`${JSON.stringify(task, null, 2)}\n`]))}
          >
            Save the task
          </Button>
        </div>
      </li>
      <li>
        There, run this. It shows each reader’s command before it runs it.
        <div class="row command">
          <code class="grow">{command}</code>
          <Button
            size="small"
            variant="ghost"
            icon={Copy}
            label="Copy"
            onclick={() => reporting(() => navigator.clipboard.writeText(command))}
          />
        </div>
      </li>
      <li>
        Drop <code>reader-answers.json</code> on this page.
        <div class="row">
          <Button size="small" icon={Upload} onclick={() => reporting(pickAnswers)}>Add the answers</Button>
        </div>
      </li>
    </ol>
  </div>
</Notice>

<style>
  ol {
    padding: 0 0 4px 18px;
    list-style: decimal;
  }
  li > div {
    margin-top: 4px;
  }
  .command {
    padding: 4px 4px 4px 8px;
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
