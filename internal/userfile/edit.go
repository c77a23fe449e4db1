package userfile

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
)

// ReadConfig returns the [Text] of a file that both the user and the game edit. A missing one is empty.
func ReadConfig(path string, limit int64) (string, error) {
	data, err := readIfThere(path, limit)
	return Text(data), err
}

// EditConfig replaces what [ReadConfig] returns with what change makes of it,
// while other games wait. CRLF line ends stay. change also sees a file that
// cannot be written, so that the caller can use the result for this run.
func EditConfig(path string, limit int64, change func(text string) (string, error)) error {
	unlock, lockErr := Lock(path)
	if lockErr == nil {
		defer unlock()
	}
	data, err := readIfThere(path, limit)
	if err != nil {
		return err
	}
	text, err := change(Text(data))
	if err != nil {
		return err
	}
	if lockErr != nil {
		return lockErr
	}
	if bytes.Contains(data, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if int64(len(text)) > limit {
		return blame("write", path, TooLargeError(limit))
	}
	return Write(path, []byte(text))
}

func readIfThere(path string, limit int64) ([]byte, error) {
	data, err := Read(path, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}
