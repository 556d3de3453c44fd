<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../engine/base/errors';
  import { baseName } from '../../../engine/base/home';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { getBench } from '../bench.svelte';
  import { renameFile } from '../capture-edits';

  let { path, onclose }: { path: string; onclose(): void } = $props();
  const bench = getBench();
  const form = $props.id();
  let typed = $state(untrack(() => path));
  let error = $state<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const to = typed.trim().replace(/^~\//, '');
    if (to === path) return onclose();
    renameFile(bench, path, to).then(onclose, (cause: unknown) => (error = messageOf(cause)));
  }
</script>

<Dialog
  bind:open={() => true, onclose}
  title="Rename {baseName(path)}"
  description="It gets the new name in every state, in the prompt and in the checks."
>
  <form id={form} onsubmit={submit}>
    <Field label="Its path in the agent’s home" {error}>
      {#snippet children(control)}<input {...control} class="mono" bind:value={typed} />{/snippet}
    </Field>
  </form>
  {#snippet footer()}<Button variant="primary" type="submit" {form}>Rename</Button>{/snippet}
</Dialog>
