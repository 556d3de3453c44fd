<script lang="ts">
  import { openQuestions } from '../../../engine/prove/open-questions';
  import { getBench } from '../bench.svelte';
  import QuestionCard from './QuestionCard.svelte';

  const bench = getBench();
  const { editor, drafts } = bench;
  const open = $derived(openQuestions(drafts.questions, editor.task.choices));
  const unfolded = $derived(bench.shownQuestion ?? open[0]?.id);
</script>

{#if drafts.questions.length > 0}
  <section class="stack" aria-labelledby="questions-heading">
    <div class="row">
      <h3 id="questions-heading" class="grow">Questions</h3>
      <span class="muted small">{open.length > 0 ? `${open.length} open` : 'All answered'}</span>
    </div>
    {#each drafts.questions as question (question.id)}
      <QuestionCard {question} isAnswered={!open.includes(question)} isUnfolded={question.id === unfolded} />
    {/each}
  </section>
{/if}

<style>
  section {
    gap: 6px;
  }
</style>
