<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy } from 'svelte';
  import type { Judgement } from '../../engine/grade/judge';
  import { singleChecks } from '../../engine/task/checks';
  import type { Task } from '../../engine/task/schema';
  import Item from '../forms/Item.svelte';
  import Section from '../forms/Section.svelte';
  import { project } from '../platform/project.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import { endpoint, JudgeTrial } from './judge-trial.svelte';

  let { task }: { task: Task } = $props();

  const trial = new JudgeTrial();
  const questions = $derived(
    singleChecks(task.checks).flatMap((check) => (check.kind === 'screen_judge' ? check.question : [])),
  );

  onDestroy(() => trial.stop());
</script>

{#snippet answer(state: string, { passed, detail }: Judgement, wanted: boolean)}
  <p class="row small">
    <Badge tone={passed === wanted ? 'good' : 'bad'}>{state}: {passed ? 'yes' : 'no'}</Badge>
    <span class="grow muted">{detail}</span>
  </p>
{/snippet}

<Section
  title="Screen judges"
  about={questions.length > 0
    ? 'Try each question on both screenshots: it should get no on the seed and yes on the end. They are sent to your endpoint.'
    : 'When only the screen shows the result, add a screen question as a check, and try it here.'}
>
  {#if questions.length > 0}
    <Field label="Endpoint" hint="Any server that speaks OpenAI’s chat completions, such as LiteLLM.">
      {#snippet children(field)}<input
          {...field}
          class="mono"
          type="url"
          bind:value={endpoint.baseUrl}
        />{/snippet}
    </Field>
    <div class="columns">
      <Field label="Model">
        {#snippet children(field)}<input {...field} class="mono" bind:value={endpoint.model} />{/snippet}
      </Field>
      <Field label="API key" hint="Never stored or exported.">
        {#snippet children(field)}<input
            {...field}
            type="password"
            autocomplete="off"
            bind:value={endpoint.apiKey}
          />{/snippet}
      </Field>
    </div>
    {#if trial.isRunning}
      <Progress label="Asking the judge, three times for each screenshot" oncancel={() => trial.stop()} />
    {:else}
      <div>
        <Button icon={Play} onclick={() => trial.run(project.ref!, questions)}>Try the questions</Button>
      </div>
    {/if}
    {#if trial.error}<Notice tone="bad" role="alert">{trial.error}</Notice>{/if}
    {#each trial.results.filter(({ question }) => questions.includes(question)) as result (result)}
      <Item title={result.question}>
        {@render answer('Seed', result.seed, false)}
        {@render answer('End', result.end, true)}
        {#if result.seed.passed || !result.end.passed}
          <Notice tone="warn">This question does not tell the seed from the end. Reword it.</Notice>
        {/if}
      </Item>
    {/each}
  {/if}
</Section>
