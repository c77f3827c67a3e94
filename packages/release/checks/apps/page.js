// First shows that the policy is in force.
try {
  new Function('')();
} catch (error) {
  console.log(error.name);
}
await import('./bundle.js');
