package save

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"

	"ttyrant/app/stored"
	"ttyrant/game"
)

var errTooFull = fmt.Errorf("the level holds too much: its state may take at most %d MB unpacked", stored.MostBytes>>20)

// CheckSize refuses a state that is plainly too large to store, without the time and memory that encoding it would take.
func CheckSize(state *game.State) error {
	size := leastSize(state.Level) + leastSize(state.World)
	if state.Checkpoint != nil {
		size += leastSize(state.Checkpoint.World)
	}
	if size > stored.MostBytes {
		return errTooFull
	}
	return nil
}

// leastSize is the size in JSON of a struct's lists, if all their items were blank.
func leastSize[T any](holder *T) (size int) {
	if holder == nil {
		return 0
	}
	for _, field := range reflect.ValueOf(holder).Elem().Fields() {
		switch {
		case field.Kind() != reflect.Slice:
		case field.Type() == reflect.TypeFor[[]byte]():
			size += base64.StdEncoding.EncodedLen(field.Len())
		default:
			blank, _ := json.Marshal(reflect.Zero(field.Type().Elem()).Interface()) // encoding the whole reports any error
			size += field.Len() * (len(blank) + len(","))
		}
	}
	return size
}
