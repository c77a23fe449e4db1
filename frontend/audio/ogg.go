package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/vorbis"
)

const (
	oggMagic = "OggS"
	// maxOggTable bounds the comments of an Ogg file, and the values of its codebooks. Encoders write far fewer.
	maxOggTable = 1 << 20
)

var errHugeOgg = fmt.Errorf("the file is damaged: its header claims more than %d comments or codebook values", maxOggTable)

func decodeOgg(data []byte) (beep.Streamer, beep.SampleRate, error) {
	channels, err := checkVorbisHeaders(oggHeaders(data))
	if err != nil {
		return nil, 0, err
	}
	decoder, format, err := vorbis.Decode(io.NopCloser(bytes.NewReader(data)))
	switch {
	case err != nil && channels > 2: // the decoder fails on 5.1 as libvorbis writes it
		return nil, 0, fmt.Errorf("this Ogg file of %d channels cannot be decoded; save it in stereo", channels)
	case err != nil:
		return nil, 0, damaged(err)
	}
	return decoder, format.SampleRate, nil
}

// oggHeaders returns the first three packets of an Ogg file, as far as it has them.
func oggHeaders(data []byte) (packets [3][]byte) {
	const pageHead, fullSegment = 27, 255
	file := bytes.NewBuffer(data)
	for n := 0; n < len(packets) && file.Len() >= pageHead; {
		segments := file.Next(pageHead)[pageHead-1]
		for _, size := range file.Next(int(segments)) {
			packets[n] = append(packets[n], file.Next(int(size))...)
			if size < fullSegment {
				n++
			}
			if n == len(packets) {
				break
			}
		}
	}
	return packets
}

// checkVorbisHeaders bounds the sizes that the headers claim. The decoder
// allocates by them unchecked, and running out of memory cannot be recovered from.
func checkVorbisHeaders(packets [3][]byte) (channels int64, err error) {
	var headers [3]bitReader
	for i, signature := range []string{"\x01vorbis", "\x03vorbis", "\x05vorbis"} {
		body, ok := bytes.CutPrefix(packets[i], []byte(signature))
		switch {
		case !ok && i == 0:
			return 0, errors.New("this Ogg file holds something other than Vorbis, such as Opus; save it as Ogg Vorbis")
		case !ok:
			return 0, errDamaged
		}
		headers[i].data = body
	}
	identification, comments, setup := &headers[0], &headers[1], &headers[2]

	identification.skip(32) // the version
	channels = identification.read(8)
	if channels > maxChannels {
		return 0, fmt.Errorf("it has %d channels, and the most is %d", channels, maxChannels)
	}
	comments.skip(8 * comments.read(32)) // the encoder's name
	if comments.read(32) > maxOggTable {
		return 0, errHugeOgg
	}
	room := int64(maxOggTable)
	for range setup.read(8) + 1 {
		setup.skip(24) // the mark of a codebook
		dimensions, entries := setup.read(16), setup.read(24)
		if dimensions == 0 || entries == 0 {
			return 0, errDamaged
		}
		room -= dimensions * entries
		if room < 0 {
			return 0, errHugeOgg
		}
		if !skipCodeLengths(setup, entries) {
			return 0, errDamaged
		}
		skipLookupTable(setup, dimensions, entries)
	}
	return channels, nil
}

// skipCodeLengths and skipLookupTable follow section 3.2.1 of the Vorbis I specification.
func skipCodeLengths(r *bitReader, entries int64) (ok bool) {
	const lengthBits, longest = 5, 32
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(lengthBits); entries > 0 && length < longest; length++ {
			entries -= r.read(bits.Len64(uint64(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.skip(lengthBits)
		}
	}
	return true
}

func skipLookupTable(r *bitReader, dimensions, entries int64) {
	values := dimensions * entries
	switch r.read(4) {
	case 0:
		return
	case 1:
		values = int64(math.Pow(float64(entries), 1/float64(dimensions)))
	}
	r.skip(64) // the least value and the step
	valueBits := r.read(4) + 1
	r.skip(1 + values*valueBits)
}

// bitReader reads numbers from the lowest bit up. Past the end it reads zeros.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) skip(count int64) { r.at += count }

func (r *bitReader) read(count int) int64 {
	var window [8]byte
	copy(window[:], r.data[min(r.at/8, int64(len(r.data))):])
	value := binary.LittleEndian.Uint64(window[:]) >> (r.at % 8) & (1<<count - 1)
	r.at += int64(count)
	return int64(value)
}
