// Stands in the page for a module of Node's that a library imports and never calls there.
export default {};
