<script lang="ts">
  import type { Task } from '../../engine/task/schema';
  import { COMMAND, OPTIONAL_TEXT } from '../forms/codecs';
  import { patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Section from '../forms/Section.svelte';
  import TypedField from '../forms/TypedField.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { SetupFacts } from '../worker/setup';

  const WORDS = { package: 'package', launch: 'launch command', window_class: 'window class' };

  let { task, onchange, facts }: TaskProps & { facts: SetupFacts | undefined } = $props();

  const written = $derived(task.application ?? {});
  const known = $derived(facts?.application);

  function change(patch: NonNullable<Task['application']>): void {
    const application = unlessEmpty(patched(written, patch));
    onchange(patched(task, { application }), `application/${Object.keys(patch)}`);
  }
</script>

<Section
  title="Application"
  about="How a harness installs it, starts it and finds its window. Grey values are already known."
>
  <div class="columns">
    <TypedField
      label="Title"
      codec={OPTIONAL_TEXT}
      value={written.name}
      placeholder={known?.name}
      suggestions={facts?.knownTitles}
      onchange={(name) => change({ name })}
    />
    <TypedField
      label="Debian package"
      mono
      codec={OPTIONAL_TEXT}
      value={written.package}
      placeholder={known?.package ?? ''}
      onchange={(value) => change({ package: value })}
    />
    <TypedField
      label="Window class"
      mono
      codec={OPTIONAL_TEXT}
      value={written.window_class}
      placeholder={known?.windowClass ?? ''}
      onchange={(window_class) => change({ window_class })}
    />
  </div>
  <TypedField
    label="Launch command"
    mono
    codec={COMMAND}
    value={written.launch ?? []}
    placeholder={COMMAND.print(known?.launch ?? [])}
    onchange={(argv) => change({ launch: unlessEmpty(argv) })}
  />
  {#if known?.missing.length}
    <Notice>
      Not known: {known.missing.map((field) => WORDS[field]).join(', ')}. You can export all the same; the
      bundle’s README says what to fill in.
    </Notice>
  {/if}
</Section>
