package audio

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"
)

// latency is the sound that an output is asked to hold.
const latency = 30 * time.Millisecond

// frameBytes is the size of one left and one right 16-bit sample.
const frameBytes = 4

// systemOutput returns a function that opens the sound server or, without one, aplay.
// Once a server has answered it waits for that server: aplay would take the card from one that is restarting.
func systemOutput() func(context.Context) (Output, error) {
	served := false
	return func(ctx context.Context) (Output, error) {
		out, noServer := openPulse(ctx)
		served = served || noServer == nil
		if served {
			return out, noServer
		}
		out, noAplay := openAplay(ctx)
		if noAplay != nil {
			return nil, fmt.Errorf("no sound server (%w) and no aplay: start PipeWire or PulseAudio, or install alsa-utils", noServer)
		}
		return out, nil
	}
}

// encoder turns a stream into little-endian 16-bit stereo, reusing its buffers.
type encoder struct {
	samples [][2]float64
	bytes   []byte
}

// next returns that many frames, or none once the source has ended.
func (e *encoder) next(source beep.Streamer, frames int) []byte {
	e.samples = slices.Grow(e.samples[:0], frames)[:frames]
	e.bytes = slices.Grow(e.bytes[:0], frames*frameBytes)[:frames*frameBytes]
	n, _ := source.Stream(e.samples)
	format := beep.Format{SampleRate: rate, NumChannels: 2, Precision: 2}
	for i, s := range e.samples[:n] {
		format.EncodeSigned(e.bytes[i*frameBytes:], s)
	}
	return e.bytes[:n*frameBytes]
}
