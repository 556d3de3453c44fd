<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Recommendation } from '../../../engine/recommend/types';
  import Button from '../../ui/Button.svelte';
  import { getBench } from '../bench.svelte';
  import RowLayout from './RowLayout.svelte';

  let { edit }: { edit: Recommendation['edits'][number] } = $props();
  const bench = getBench();
  const { editor } = bench;
  const card = $derived(edit.checks.map((check) => editor.cardAbout(check)).find((it) => it?.on));

  function show(): void {
    bench.viewing = { file: edit.file, state: 'end' };
    if (edit.checks[0]) bench.showPlaceOf(edit.checks[0]);
    void bench.showCard(card?.check);
  }
</script>

<RowLayout icon={Pencil} tone="accent" onshow={show}>
  <b>{edit.sentence}</b>
  {#snippet action()}
    {#if card}
      <Button variant="ghost" size="small" icon={Check} onclick={() => bench.showCard(card.check, 'open')}>
        Checked
      </Button>
    {:else if edit.checks.length > 0}
      <Button size="small" onclick={() => bench.showCard(editor.add(edit.checks))}>Check it</Button>
    {/if}
  {/snippet}
</RowLayout>
