package stored

import "fmt"

// MostValues is the most [Values] in a saved state. A real one reaches [MostBytes] first.
const MostValues = 4_000_000

// Values measures what a JSON text would cost to decode, which its size does not tell:
// three bytes can ask for a whole struct. The fields of a struct in a list come free with it.
type Values struct {
	All int
	// Numbers counts those of them that are numbers, which take little room.
	Numbers int
}

// TooManyValuesError is the limit on [Values] that a text went past.
type TooManyValuesError int

func (limit TooManyValuesError) Error() string {
	return fmt.Sprintf("it holds more than %d values", int(limit))
}

// CountValues measures a text without decoding it, and gives up once there are more than most.
func CountValues(text []byte, most int) (Values, error) {
	var count Values
	// open holds each bracket and brace that is not yet closed, and lists counts the brackets.
	var open []byte
	var lists int
	for i := 0; i < len(text) && count.All <= most; i++ {
		switch text[i] {
		case '"':
			i = closingQuote(text, i)
		case '{', '[':
			open = append(open, text[i])
			if text[i] == '[' {
				lists++
			}
			count.All++
		case '}', ']':
			if len(open) == 0 {
				return count, nil // decoding refuses this
			}
			if open[len(open)-1] == '[' {
				lists--
			}
			open = open[:len(open)-1]
		case ',':
			if lists > 0 && open[len(open)-1] == '{' {
				continue
			}
			count.All++
			if i+1 < len(text) && text[i+1] >= '0' && text[i+1] <= '9' {
				count.Numbers++
			}
		}
	}
	if count.All > most {
		return count, TooManyValuesError(most)
	}
	return count, nil
}

func closingQuote(text []byte, opening int) int {
	i := opening + 1
	for ; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}
