package paint

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"sync/atomic"

	"github.com/klauspost/compress/zlib"

	"ttyrant/frontend/cells"
)

const (
	// Every frame replaces the one image with this id, so the terminal's
	// memory stays flat.
	imageID = "i=7474"
	// Transmit and show, as RGB; leave the cursor; answer only errors; and lie
	// under the text.
	showKeys    = "\x1b_Ga=T," + imageID + ",p=1,f=24,C=1,q=1,z=-1"
	deleteImage = "\x1b_Ga=d,d=I," + imageID + ",q=2\x1b\\"
	// chunkBytes become 4096 in base64, the most that one command may carry.
	chunkBytes = 3072
)

// medium is how an image reaches the terminal: its letter in the protocol.
type medium byte

const (
	inStream       medium = 'd'
	inSharedMemory medium = 's'
	inTempFile     medium = 't'
)

func (k Kitty) bestMedium() medium {
	switch {
	case k.SharedMemory && sharedMemoryDir != "":
		return inSharedMemory
	case k.TempFile:
		return inTempFile
	default:
		return inStream
	}
}

// kittyEncoder speaks the kitty graphics protocol.
type kittyEncoder struct {
	files    frameFiles
	rgb      []byte
	deflater *zlib.Writer
	deflated bytes.Buffer
	shown    atomic.Bool
}

// show appends the commands that put img on the screen.
func (k *kittyEncoder) show(out []byte, img *screenImage, term Kitty) ([]byte, error) {
	k.rgb = appendRows(k.rgb[:0], &img.Image)
	medium := term.bestMedium()
	payload, err := k.payload(medium)
	if err != nil {
		return out, err
	}
	out = appendCursorTo(out, img.area.X, img.area.Y)
	out = append(out, showKeys...)
	if term.Transient {
		out = append(out, ",N=1"...)
	}
	out = append(out, ',', 't', '=', byte(medium))
	out = appendKey(out, ",s=", img.W)
	out = appendKey(out, ",v=", img.H)
	out = appendKey(out, ",c=", img.area.W)
	out = appendKey(out, ",r=", img.area.H)
	k.shown.Store(true)
	if medium != inStream {
		return appendPayload(appendKey(out, ",S=", len(k.rgb)), payload), nil
	}
	out = append(out, ",o=z,"...)
	for len(payload) > chunkBytes {
		out = appendPayload(append(out, "m=1"...), payload[:chunkBytes])
		out = append(out, "\x1b_Gq=1,"...)
		payload = payload[chunkBytes:]
	}
	return appendPayload(append(out, "m=0"...), payload), nil
}

// appendRows appends the pixels of img as RGB, row by row.
func appendRows(out []byte, img *cells.Image) []byte {
	start, stride := len(out), 3*img.W
	out = slices.Grow(out, stride*img.H)[:start+stride*img.H]
	x := 0
	// Four columns make twelve bytes of a row, which is two stores.
	for ; x+4 <= img.W; x += 4 {
		a, b, c, d := img.Column(x), img.Column(x+1), img.Column(x+2), img.Column(x+3)
		offset := start + 3*x
		for y := range a {
			rgb := out[offset : offset+12 : offset+12]
			binary.BigEndian.PutUint64(rgb, uint64(a[y])<<40|uint64(b[y]<<8)<<8|uint64(uint16(c[y]>>8)))
			binary.BigEndian.PutUint32(rgb[8:], uint32(c[y]<<24|d[y]&0xffffff))
			offset += stride
		}
	}
	for ; x < img.W; x++ {
		for y, c := range img.Column(x) {
			rgb := out[start+y*stride+3*x:]
			rgb[0], rgb[1], rgb[2] = c.RGB()
		}
	}
	return out
}

// payload returns the compressed pixels, or the name of a file that holds them.
func (k *kittyEncoder) payload(medium medium) ([]byte, error) {
	if medium != inStream {
		return k.files.write(medium, k.rgb)
	}
	if k.deflater == nil {
		deflater, err := zlib.NewWriterLevel(nil, zlib.BestSpeed)
		if err != nil {
			return nil, err
		}
		k.deflater = deflater
	}
	k.deflated.Reset()
	k.deflater.Reset(&k.deflated)
	if _, err := k.deflater.Write(k.rgb); err != nil {
		return nil, err
	}
	err := k.deflater.Close()
	return k.deflated.Bytes(), err
}

// remove appends the command that frees the image, if there is one.
func (k *kittyEncoder) remove(out []byte) []byte {
	if !k.shown.Swap(false) {
		return out
	}
	return append(out, deleteImage...)
}

func appendKey(out []byte, key string, value int) []byte {
	return appendNumber(append(out, key...), value)
}

func appendPayload(out, payload []byte) []byte {
	return append(base64.StdEncoding.AppendEncode(append(out, ';'), payload), "\x1b\\"...)
}
