<script lang="ts">
  import type { Target } from '../../engine/bundle/types';
  import Choice from '../forms/Choice.svelte';
  import { project } from '../platform/project.svelte';

  const OPTIONS: Record<Target, string> = {
    'agent-env': 'agent-env, or Node alone',
    harbor: 'Harbor',
    osworld: 'OSWorld',
  };
</script>

<Choice
  label="Harness"
  options={OPTIONS}
  value={project.target ?? 'agent-env'}
  onchange={(target) => project.update({ target })}
/>
