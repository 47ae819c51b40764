/** About half a minute of speech. A list, with all its recordings, may have 5 MB. */
const MAX_BYTES = 300_000;

export const isRecording = (file: File): boolean => file.type.startsWith('audio/');

/** A recording as a data address, without its file's name. */
export async function packRecording(file: File): Promise<string> {
  if (file.size > MAX_BYTES)
    throw new Error(`${file.name} is over ${MAX_BYTES / 1000} kB. Trim it to the word, and save it as MP3.`);
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} cannot be read as a recording. Save it as MP3.`);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    // A browser's own recorder calls its sound a video.
    reader.readAsDataURL(isRecording(file) ? file : new Blob([file], { type: 'audio/webm' }));
  });
}
