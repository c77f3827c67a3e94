import fc from 'fast-check';

// Every run tries the same cases. PROPERTY_SEED=n explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 42) });
