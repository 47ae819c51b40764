import { msg, MessageError } from '../../locales/teacher';
import { SAMPLE_RATE, speechIn, wavOf } from './wav';

export const MAX_SECONDS = 30;
const MAX_FILE_BYTES = 20_000_000;

/** The type of an MP3 or an AAC file, going by its content. Safari 16 plays neither Ogg nor WebM. */
function safeType(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder('latin1').decode(bytes);
  if (text.startsWith('ID3') || (bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2)) return 'audio/mpeg';
  return text.startsWith('ftyp', 4) && text.includes('mp4a') ? 'audio/mp4' : undefined;
}

async function samplesOf(bytes: Uint8Array): Promise<Float32Array> {
  let sound: AudioBuffer;
  try {
    sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
  } catch {
    throw new MessageError(msg('notARecording'));
  }
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at));
  return channels[0].map(
    (_, at) => channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length,
  );
}

/** A sound in a form that every browser plays: the file itself where it is that and small, and otherwise WAV. */
export async function packRecording(file: Blob): Promise<{ bytes: Uint8Array; type: string }> {
  const tooLong = new MessageError(msg('recordingTooLong', { most: MAX_SECONDS }));
  if (file.size > MAX_FILE_BYTES) throw tooLong;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const speech = speechIn(await samplesOf(bytes));
  if (!speech.length) throw new MessageError(msg('recordingSilent'));
  if (speech.length > MAX_SECONDS * SAMPLE_RATE) throw tooLong;
  const [type, wav] = [safeType(bytes), wavOf(speech)];
  return type && bytes.length < wav.length ? { bytes, type } : { bytes: wav, type: 'audio/wav' };
}
