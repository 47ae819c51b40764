import fc from 'fast-check';
import 'virtual:modules';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns: Number(process.env.RUNS ?? 100) });
