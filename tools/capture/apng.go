package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
)

// animate joins frames of one size into an animated PNG that loops. Each shows for ticks/rate seconds.
func animate(frames []*image.RGBA, ticks, rate uint16) ([]byte, error) {
	const signatureSize = 8
	var file []byte
	var sequence uint32
	encoder, big := png.Encoder{CompressionLevel: png.BestCompression}, binary.BigEndian
	chunk := func(kind string, data []byte) {
		body := append([]byte(kind), data...)
		file = big.AppendUint32(append(big.AppendUint32(file, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
	}
	numbered := func() []byte {
		sequence++
		return big.AppendUint32(nil, sequence-1)
	}

	for i, frame := range frames {
		// Six bits a channel look the same, and pack much smaller.
		for at := range frame.Pix {
			frame.Pix[at] |= 3
		}
		var still bytes.Buffer
		if err := encoder.Encode(&still, frame); err != nil {
			return nil, err
		}
		if i == 0 {
			file = bytes.Clone(still.Bytes()[:signatureSize])
		}
		for rest := still.Bytes()[signatureSize:]; len(rest) > 0; {
			size := big.Uint32(rest)
			kind, data := string(rest[4:8]), rest[8:8+size]
			rest = rest[12+size:]
			switch {
			case kind == "IHDR":
				if i == 0 {
					chunk(kind, data)
					chunk("acTL", big.AppendUint32(big.AppendUint32(nil, uint32(len(frames))), 0))
				}
				// The width and height, no offset, the delay, and neither disposal nor blending.
				control := append(append(numbered(), data[:8]...), make([]byte, 8)...)
				chunk("fcTL", append(big.AppendUint16(big.AppendUint16(control, ticks), rate), 0, 0))
			case kind == "IDAT" && i == 0:
				chunk(kind, data)
			case kind == "IDAT":
				chunk("fdAT", append(numbered(), data...))
			}
		}
	}
	chunk("IEND", nil)
	return file, nil
}
