<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Section from '../forms/Section.svelte';
  import Button from '../ui/Button.svelte';

  let { task, onchange }: TaskProps = $props();

  const prompts = $derived(task.prompts ?? []);

  function set(next: string[], field?: string): void {
    onchange(patched(task, { prompts: unlessEmpty(next) }), field);
  }
</script>

<Section title="Other wordings" about="More ways to ask for the same thing.">
  {#snippet action()}
    <Button size="small" icon={Plus} onclick={() => set([...prompts, task.prompt])}>Add a wording</Button>
  {/snippet}
  {#each prompts as prompt, index (index)}
    <div class="row">
      <textarea
        aria-label="Wording {index + 2}"
        value={prompt}
        oninput={(event) => set(prompts.with(index, event.currentTarget.value), `prompts/${index}`)}
      ></textarea>
      <Button
        size="small"
        variant="ghost"
        icon={Trash}
        label="Remove"
        onclick={() => set(prompts.toSpliced(index, 1))}
      />
    </div>
  {/each}
</Section>
