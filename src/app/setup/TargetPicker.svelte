<script lang="ts">
  import { AGENT_ENV_NOTICE, type Target } from '../../engine/bundle/types';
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
  hint={(project.target ?? 'agent-env') === 'agent-env' ? AGENT_ENV_NOTICE : undefined}
  onchange={(target) => project.update({ target })}
/>
