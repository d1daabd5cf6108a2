// Loaded into a server under test. A line on its input makes it tell what data it cannot free.
import { getHeapCodeStatistics } from 'node:v8';

process.stdin.on('data', () => {
  globalThis.gc();
  const { code_and_metadata_size: code, bytecode_and_metadata_size: bytecode } =
    getHeapCodeStatistics();
  console.log(`heap ${process.memoryUsage().heapUsed - code - bytecode}`);
});
