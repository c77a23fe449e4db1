package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"ttyrant/internal/userfile"
)

// Document is a kind of small file of plain JSON, whose T has a Version field.
type Document[T any] struct {
	// Version is the newest that can be read.
	Version               int
	MostBytes, MostValues int
}

// damagedError is why a file that could be opened holds no Document.
type damagedError struct{ error }

// Read returns what a file holds, or the zero T if there is no file or an error.
func (d Document[T]) Read(path string) (T, error) {
	var none T
	data, err := userfile.Read(path, int64(d.MostBytes))
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	if err != nil {
		return none, err
	}
	value, err := d.decode([]byte(userfile.Text(data)))
	if err != nil {
		return none, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return value, nil
}

func (d Document[T]) decode(text []byte) (value T, err error) {
	// The version comes first, since a newer file may have any other shape and size.
	var head struct{ Version int }
	if err := json.Unmarshal(text, &head); err != nil {
		return value, damagedError{err}
	}
	if head.Version > d.Version {
		return value, errors.New("it is from a newer ttyrant")
	}
	if _, err := CountValues(text, d.MostValues); err != nil {
		return value, damagedError{err}
	}
	if err := json.Unmarshal(text, &value); err != nil {
		return value, damagedError{err}
	}
	return value, nil
}

// ReadOrStartOver is Read for a file that holds nothing of the player's, so that a damaged one counts as none.
func (d Document[T]) ReadOrStartOver(path string) (T, error) {
	value, err := d.Read(path)
	if _, damaged := errors.AsType[damagedError](err); damaged {
		return value, nil
	}
	return value, err
}

// Write replaces a file, unless Read would refuse the new one.
func (d Document[T]) Write(path string, value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	text = append(text, '\n')
	_, err = CountValues(text, d.MostValues)
	if len(text) > d.MostBytes {
		err = userfile.TooLargeError(d.MostBytes)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return userfile.Write(path, text)
}
