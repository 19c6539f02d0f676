// Plays the cues by Web Audio. The server chooses each take, its moment and its path round the
// table (see browser_cues.py), and the takes come in one file (see sound_pack.py).

const FADE_SECONDS = 0.08;
const LONGEST_LATE_CUE_MILLISECONDS = 300;
const IDLE_AUDIO_MILLISECONDS = 30000; // After this much silence the audio sleeps, to spare a battery.

function readSoundPack(bytes) {
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const pack = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  pack.takes = pack.takes.map((length) => bytes.subarray(start, (start += length)));
  return pack;
}

function decodeTake(pack, number) {
  const codes = pack.takes[number];
  const buffer = new AudioBuffer({ length: codes.length, sampleRate: pack.rate });
  const samples = buffer.getChannelData(0);
  codes.forEach((code, at) => (samples[at] = pack.levels[code]));
  return buffer;
}

/** Makes the room's echo: decaying noise of unit energy, different in each ear. */
function createRoom(audio, pack) {
  const { sampleRate } = audio;
  const length = Math.round(pack.roomSeconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let at = Math.round(pack.firstEchoSeconds * sampleRate); at < length; at++) {
      samples[at] = (Math.random() - 0.5) * pack.roomDecay ** (at / length);
    }
    const size = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0));
    samples.forEach((sample, at) => (samples[at] = sample / size));
  }
  const room = new ConvolverNode(audio, { buffer, disableNormalization: true });
  room.connect(audio.destination);
  return room;
}

/** Leads a mono node to the two ears and the room, through filters that follow the path. */
function connectAlongPath(source, path, pack, room) {
  const audio = source.context;
  const shelf = (frequency) => new BiquadFilterNode(audio, { type: "highshelf", frequency });
  const distance = source.connect(shelf(pack.trebleHz));
  const ears = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  const controls = [0, 1].flatMap((channel) => {
    const [level, delay, shadow] = [new GainNode(audio), new DelayNode(audio), shelf(pack.shadowHz)];
    distance.connect(level).connect(delay).connect(shadow).connect(ears, 0, channel);
    return [level.gain, delay.delayTime, shadow.gain];
  });
  const echo = source.connect(new GainNode(audio));
  controls.push(distance.gain, echo.gain);
  const start = audio.currentTime;
  for (const [seconds, ...values] of path) {
    controls.forEach((control, column) => {
      if (seconds) control.linearRampToValueAtTime(values[column], start + seconds);
      else control.setValueAtTime(values[column], start);
    });
  }
  echo.connect(room);
  ears.connect(audio.destination);
}

function createSounds() {
  const playing = new Map(); // The volume control of each sound, by its ID.
  let audio = null;
  let room = null;
  let pack = null;
  let isPackCurrent = false;
  let idleTimer = 0;

  /** Fetches the pack, once for each connection: a restarted server may have another. */
  async function load() {
    if (isPackCurrent) return;
    isPackCurrent = true;
    try {
      const response = await fetch(`${location.pathname}?sounds`, { priority: "low" });
      if (!response.ok) throw new Error(response.statusText);
      pack = readSoundPack(new Uint8Array(await response.arrayBuffer()));
    } catch {
      // The game goes on without cues, and a later picture tries again.
      setTimeout(expirePack, 10000);
    }
  }

  function expirePack() {
    isPackCurrent = false;
  }

  /** Starts the audio. A browser allows that only during a tap or a key. */
  function unlock() {
    if (navigator.userActivation?.hasBeenActive === false) return; // Escape, for one, does not count.
    // Otherwise the silent switch of an iPhone mutes the cues, though not the screen reader.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= new AudioContext();
    wake();
  }

  function wake() {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio.suspend(), IDLE_AUDIO_MILLISECONDS);
    return audio.resume();
  }

  async function play(cue) {
    if ("fade" in cue) return fade(playing.get(cue.fade));
    if (!audio || !pack?.takes[cue.take]) return;
    const askedAt = performance.now();
    await wake();
    // Cues that waited out a phone call, or for a tap, must not all sound together after it.
    if (performance.now() - askedAt < LONGEST_LATE_CUE_MILLISECONDS) start(cue);
  }

  function start({ id, take, volume, path }) {
    const source = new AudioBufferSourceNode(audio, { buffer: decodeTake(pack, take) });
    const level = source.connect(new GainNode(audio, { gain: volume }));
    if (path.length) connectAlongPath(level, path, pack, (room ??= createRoom(audio, pack)));
    else level.connect(audio.destination);
    playing.set(id, level.gain);
    source.onended = () => playing.delete(id);
    source.start();
  }

  function fade(volume) {
    volume?.setValueAtTime(volume.value, audio.currentTime);
    volume?.linearRampToValueAtTime(0, audio.currentTime + FADE_SECONDS);
  }

  return { load, expirePack, unlock, play };
}
