import { fromCallback } from 'xstate';

export type MicrophoneNews =
  { type: 'LISTENING' } | { type: 'RECORDED'; sound: Blob } | { type: 'MICROPHONE_FAILED' };

/** Records until it is sent `STOP`. The microphone is let go when the actor stops. */
export const microphone = fromCallback<{ type: 'STOP' }>(({ sendBack, receive }) => {
  const tell = (news: MicrophoneNews): void => sendBack(news);
  const stream = (async () => navigator.mediaDevices.getUserMedia({ audio: true }))();
  stream
    .then((sound) => {
      const recorder = new MediaRecorder(sound);
      recorder.onstart = () => tell({ type: 'LISTENING' });
      recorder.ondataavailable = ({ data }) => tell({ type: 'RECORDED', sound: data });
      receive(() => recorder.stop());
      recorder.start();
    })
    .catch(() => tell({ type: 'MICROPHONE_FAILED' }));
  return () =>
    void stream.then(
      (sound) => sound.getTracks().forEach((track) => track.stop()),
      () => {},
    );
});
