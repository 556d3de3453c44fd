<script lang="ts">
  import { wholeNumber } from '../forms/codecs';
  import TypedField from '../forms/TypedField.svelte';
  import { project } from '../platform/project.svelte';
</script>

<TypedField
  label="Instances to export"
  placeholder="as recorded"
  codec={wholeNumber(1)}
  value={project.instances}
  onchange={(instances) => project.update({ instances })}
/>
<TypedField
  label="Random seed"
  placeholder="0"
  codec={wholeNumber(0)}
  value={project.randomSeed}
  onchange={(randomSeed) => project.update({ randomSeed })}
/>
