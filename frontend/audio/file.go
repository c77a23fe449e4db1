package audio

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/gopxl/beep/v2"

	"ttyrant/frontend/audio/synth"
	"ttyrant/internal/crash"
	"ttyrant/world/assets"
)

const (
	// maxFileMB bounds a recording, which is held in memory undecoded.
	maxFileMB = 64
	// Recordings outside these sample rates are taken to be damaged.
	lowestRate, highestRate = 4000, 384000
	maxChannels             = 32
)

var (
	errDamaged = errors.New("the file is damaged")
	errEmpty   = errors.New("the file holds no sound")
)

// damaged quotes a decoder's error, which may repeat bytes of the file.
func damaged(err error) error { return fmt.Errorf("%w: %+q", errDamaged, err.Error()) }

func soundProblem(s *assets.Sound, err error) error {
	return fmt.Errorf("%s: sound %q: %w", s.File.Path, s.ID, err)
}

func musicProblem(m *assets.Music, err error) error {
	return fmt.Errorf("%s: music %q: %w", m.File.Path, m.ID, err)
}

// Check decodes every recording in a library, and says why each that would be silent is so.
func Check(library *assets.Library) (problems []error) {
	for _, s := range library.Sounds {
		if _, err := decodeEffect(s.File); err != nil {
			problems = append(problems, soundProblem(&s, err))
		}
	}
	for _, m := range library.Music {
		if m.File.Path == "" {
			continue
		}
		r, err := openRecording(m.File)
		if err == nil {
			_, err = r.mono(rate)
		}
		if err != nil {
			problems = append(problems, musicProblem(&m, err))
		}
	}
	return problems
}

// decodeEffect returns a file's samples in mono, or none if there is no file.
func decodeEffect(file assets.File) ([]float32, error) {
	if file.Path == "" {
		return nil, nil
	}
	r, err := openRecording(file)
	if err != nil {
		return nil, err
	}
	samples, err := r.mono(synth.MaxSamples + 1)
	if len(samples) > synth.MaxSamples {
		return nil, fmt.Errorf("it lasts more than the %d seconds that a sound may", assets.MaxSoundSeconds)
	}
	return samples, err
}

// recording is a WAV or Ogg file that is being decoded at the mixer's rate.
type recording struct {
	data    []byte
	decoder beep.Streamer
}

func openRecording(file assets.File) (*recording, error) {
	f, err := file.FS.Open(file.Path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxFileMB<<20 {
		return nil, fmt.Errorf("the file is larger than %d MB", maxFileMB)
	}
	r := &recording{data: make([]byte, info.Size())}
	if _, err := io.ReadFull(f, r.data); err != nil {
		return nil, err
	}
	return r, r.rewind()
}

func (r *recording) rewind() (err error) {
	defer blameFile(&err)
	decode := decodeWAV
	if bytes.HasPrefix(r.data, []byte(oggMagic)) {
		decode = decodeOgg
	}
	decoder, sampleRate, err := decode(r.data)
	if err != nil {
		return err
	}
	if sampleRate < lowestRate || sampleRate > highestRate {
		return fmt.Errorf("its sample rate, %d, is not between %d and %d", sampleRate, lowestRate, highestRate)
	}
	const quality = 3
	r.decoder = beep.Resample(quality, sampleRate, rate, decoder)
	return nil
}

// read fills out, unless the recording ends first.
func (r *recording) read(out [][2]float64) (n int, err error) {
	defer blameFile(&err)
	n, _ = r.decoder.Stream(out)
	return n, r.decoder.Err()
}

// mono decodes until the end, or until it has at least limit samples.
func (r *recording) mono(limit int) (samples []float32, err error) {
	buf := make([][2]float64, 512)
	for n := len(buf); n == len(buf) && len(samples) < limit; {
		n, err = r.read(buf)
		if err != nil {
			return nil, err
		}
		for _, s := range buf[:n] {
			samples = append(samples, float32(s[0]+s[1])/2)
		}
	}
	if len(samples) == 0 {
		return nil, errEmpty
	}
	return samples, nil
}

// blameFile, when deferred, turns into an error the panic with which the decoders meet some damaged headers.
func blameFile(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

// tape plays a recording in a loop.
type tape struct {
	// loaded delivers the recording, which is read on another goroutine. A bad file never arrives.
	loaded    <-chan *recording
	recording *recording
	buf       [blockSize][2]float64
	fail      func(error)
}

func newTape(music *assets.Music, problems chan<- error) *tape {
	loaded := make(chan *recording, 1)
	fail := func(err error) { offer(problems, musicProblem(music, err)) }
	crash.Go(func() {
		r, err := openRecording(music.File)
		if err != nil {
			fail(err)
			return
		}
		loaded <- r
	})
	return &tape{loaded: loaded, fail: fail}
}

func (t *tape) mix(out *block, danger float32) {
	if len(t.loaded) > 0 {
		t.recording = <-t.loaded
	}
	if t.recording == nil {
		return
	}
	n, err := t.recording.read(t.buf[:])
	if n < blockSize && err == nil {
		err = t.recording.rewind()
		if err == nil {
			var more int
			more, err = t.recording.read(t.buf[n:])
			n += more
		}
	}
	if err != nil || n == 0 {
		t.recording = nil
		t.fail(cmp.Or(err, errEmpty))
	}
	gain := 0.6 + 0.4*danger
	for i, s := range t.buf[:n] {
		out[i][0] += float32(s[0]) * gain
		out[i][1] += float32(s[1]) * gain
	}
}
