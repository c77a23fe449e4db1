package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"ttyrant/app/stored"
	"ttyrant/internal/userfile"
)

const (
	mostJSONBytes = 4 << 20
	// mostJSONValues is more than the real records that fit in as many bytes.
	mostJSONValues = 100_000
)

// readJSON fills a value from a file, if there is one. version points to the value's own field.
func readJSON[T any](path string, into *T, version *int, newest int) error {
	text, err := userfile.Read(path, mostJSONBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := stored.Unmarshal([]byte(userfile.Text(text)), mostJSONValues, into); err != nil {
		return fmt.Errorf("cannot read %s: %w", path, err)
	}
	if *version > newest {
		return fmt.Errorf("cannot read %s: it is from a newer ttyrant", path)
	}
	return nil
}

func writeJSON[T any](path string, value T) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if len(text) >= mostJSONBytes {
		return fmt.Errorf("cannot write %s: %w", path, userfile.TooLargeError(mostJSONBytes))
	}
	return userfile.Write(path, append(text, '\n'))
}
