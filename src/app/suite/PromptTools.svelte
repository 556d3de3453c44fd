<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import type { Task } from '../../engine/task/schema';
  import { freeName } from '../forms/edit';
  import { engine } from '../platform/engine.svelte';
  import { notices, reporting } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { getBench } from '../workbench/bench.svelte';

  /** So that each value that the author adds shows up as an instance. */
  const FIRST_INSTANCES = 10;

  let { task, textarea }: { task: Task; textarea: HTMLTextAreaElement | undefined } = $props();

  const bench = getBench();
  const formId = $props.id();
  let selected = $state('');
  let making = $state<{ text: string; name: string }>();

  const taken = $derived(Object.keys(task.parameters ?? {}));
  const nameFault = $derived.by(() => {
    if (!making) return undefined;
    if (taken.includes(making.name)) return 'The task already has this parameter.';
    return /^[A-Za-z_]\w*$/.test(making.name) ? undefined : 'Use letters, digits and underscores.';
  });

  /** Quotes that were selected with a value stay in the prompt. */
  function readSelection(): void {
    const text = textarea?.value.slice(textarea.selectionStart, textarea.selectionEnd).trim() ?? '';
    selected = /[{}\n]/.test(text) ? '' : text.replace(/^["“'‘](.+)["”'’]$/, '$1');
  }

  function begin(): void {
    making = {
      text: selected,
      name: freeName(Number.isFinite(Number(selected)) ? 'amount' : 'item', taken, '_'),
    };
  }

  async function make({ text, name }: { text: string; name: string }): Promise<void> {
    making = undefined;
    await bench.drafts.settle();
    const at = textarea?.selectionStart;
    const next = await engine.withParameter(task, text, name, at);
    const drafted = await engine.withParameter(
      { ...task, checks: bench.editor.drafted ?? [] },
      text,
      name,
      at,
    );
    bench.editor.respell(next, drafted.checks);
    if (project.instances === undefined) project.update({ instances: FIRST_INSTANCES });
    selected = '';
    bench.tab = 'suite';
    if (JSON.stringify(next.checks).includes(`{${name}`)) return;
    const warning = `No check holds “${text}”. Unless it names a record that the edit refers to, write {${name}} into the check that should follow it.`;
    notices.show({ topic: 'parameter', tone: 'warn', text: warning });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!nameFault) void reporting(() => make(making!));
  }
</script>

<svelte:document onselectionchange={readSelection} onselectcapture={readSelection} />

<div class="row tools">
  {#if selected && task.prompt.includes(selected)}
    <Button size="small" icon={Braces} onclick={begin}>Make a parameter</Button>
    <span class="muted small truncate">of “{selected}”</span>
  {:else if task.prompt}
    <span class="muted small truncate">Select a value above to vary it.</span>
  {/if}
</div>

{#if making}
  <Dialog
    bind:open={() => true, () => (making = undefined)}
    title="Make a parameter"
    description="“{making.text}” becomes a blank in the prompt and the checks. Each value that you give it makes one more task."
  >
    <form id={formId} onsubmit={submit}>
      <Field label="Call it" error={nameFault}>
        {#snippet children(field)}
          <input
            {...field}
            class="mono"
            bind:value={() => making?.name ?? '', (name) => (making!.name = name)}
          />
        {/snippet}
      </Field>
    </form>
    {#snippet footer()}
      <Button variant="primary" type="submit" form={formId} disabled={!!nameFault}>Make it</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .tools {
    height: 24px;
  }
</style>
