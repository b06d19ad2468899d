const samplesPerSecond = 8000;
const seconds = 2;
const pitch = 440;

/** A fading note as a WAV file, for whoever has no recording at hand to send as a voice note. */
export function makeTone(): Uint8Array {
  const count = samplesPerSecond * seconds;
  const samples = Uint8Array.from({ length: count }, (_sample, index) => {
    const loudness = 40 * (1 - index / count);
    return 128 + loudness * Math.sin((2 * Math.PI * pitch * index) / samplesPerSecond);
  });

  const header = Buffer.alloc(44);
  header.write("RIFF");
  header.writeUInt32LE(36 + count, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16);
  // Uncompressed, one channel, and one byte to a sample.
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(samplesPerSecond, 24);
  header.writeUInt32LE(samplesPerSecond, 28);
  header.writeUInt16LE(1, 32);
  header.writeUInt16LE(8, 34);
  header.write("data", 36);
  header.writeUInt32LE(count, 40);
  return Buffer.concat([header, samples]);
}
