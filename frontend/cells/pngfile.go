package cells

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"slices"
)

// pngHeadSize is that of the signature and the IHDR chunk, with which every PNG begins.
const pngHeadSize = 8 + 25

// ownMark is an empty chunk, which follows the head. By the case of its letters it
// is private and unsafe to copy, so an editor drops it from a picture that it changes.
var ownMark = binary.BigEndian.AppendUint32([]byte("\x00\x00\x00\x00ttYR"), crc32.ChecksumIEEE([]byte("ttYR")))

// WritePNG saves the frame as a terminal would show it, marked for [IsOwnPNG].
func (b *Buffer) WritePNG(w io.Writer) error {
	var file bytes.Buffer
	if err := png.Encode(&file, newScreenshot(b)); err != nil {
		return err
	}
	_, err := w.Write(slices.Insert(file.Bytes(), pngHeadSize, ownMark...))
	return err
}

// IsOwnPNG reports whether a file is one that [Buffer.WritePNG] wrote.
func IsOwnPNG(file io.ReaderAt) bool {
	mark := make([]byte, len(ownMark))
	_, err := file.ReadAt(mark, pngHeadSize)
	return err == nil && bytes.Equal(mark, ownMark)
}
