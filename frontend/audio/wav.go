package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/gopxl/beep/v2"
	"github.com/tphakala/go-wav"
	"github.com/tphakala/go-wav/pcm"
)

// sampleBytes is the size of the signed samples that every WAV is converted to.
const sampleBytes = 4

// wavStream is a WAV file as a stereo beep.Streamer.
type wavStream struct {
	decoder *pcm.Decoder
	// frame holds one sample of each channel.
	frame []byte
	err   error
}

func decodeWAV(data []byte) (beep.Streamer, beep.SampleRate, error) {
	decoder, err := pcm.NewDecoder(bytes.NewReader(data), pcm.WithConvertTo(8*sampleBytes))
	switch {
	case errors.Is(err, wav.ErrNotRIFF):
		return nil, 0, errors.New("it is not a WAV or Ogg Vorbis file")
	case errors.Is(err, wav.ErrUnsupported):
		return nil, 0, errors.New("this WAV is compressed, or has samples of an odd size; save it as 16-bit PCM")
	case err != nil:
		return nil, 0, damaged(err)
	}
	info := decoder.Info()
	if info.Channels > maxChannels {
		return nil, 0, fmt.Errorf("it has %d channels, and the most is %d", info.Channels, maxChannels)
	}
	return &wavStream{decoder: decoder, frame: make([]byte, info.Channels*sampleBytes)}, beep.SampleRate(info.SampleRate), nil
}

func (w *wavStream) Stream(out [][2]float64) (n int, ok bool) {
	for n < len(out) && w.err == nil {
		_, w.err = io.ReadFull(w.decoder, w.frame)
		if w.err == nil {
			out[n] = stereo(w.frame)
			n++
		}
	}
	return n, n > 0
}

// Err takes a file that is cut short to end there.
func (w *wavStream) Err() error {
	if errors.Is(w.err, io.EOF) || errors.Is(w.err, io.ErrUnexpectedEOF) {
		return nil
	}
	return w.err
}

// stereo keeps a frame's first two channels left and right, and mixes any others into both.
func stereo(frame []byte) [2]float64 {
	sample := func(channel int) float64 {
		return float64(int32(binary.LittleEndian.Uint32(frame[channel*sampleBytes:]))) / (1 << 31)
	}
	channels := len(frame) / sampleBytes
	if channels == 1 {
		return [2]float64{sample(0), sample(0)}
	}
	var others float64
	for channel := 2; channel < channels; channel++ {
		others += sample(channel)
	}
	perSide := float64(channels - 1)
	return [2]float64{(sample(0) + others) / perSide, (sample(1) + others) / perSide}
}
