package tomltree

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// slip is a mistake that people really make, known by the text around the place where parsing stops.
type slip struct {
	pattern *regexp.Regexp
	// message may use the pattern's groups, as ${1}.
	message string
}

// In the text that a slip is matched against, a line break marks where parsing stopped.
var slips = sync.OnceValue(func() []slip {
	known := func(pattern, message string) slip { return slip{regexp.MustCompile(pattern), message} }
	return []slip{
		known("^\\s*\n(```|~~~)", "this line is a Markdown fence, copied with the mod; delete it"),
		known(`^\n(<<<<<<<|=======|>>>>>>>)`, "this line marks a merge conflict; keep one side and delete the marks"),
		known(`(?i)^\s*\n<(!doctype|html)`, "this is a web page; download the raw file"),
		known(`^\n\{\\rtf`, "this is rich text; save the file as plain text"),
		known(`^\s*\n\{`, `a mod is TOML, not JSON: it has [table.id] headers and key = value lines`),
		known(`\n&(quot|#34|#39|apos);`, `a web page has turned a quote into &${1};, so write " in its place`),
		known(`^\s*\[+[\w.-]+ +\n\w`, `an id has no spaces; join its words with "_"`),
		known(`\n\x00`, "a zero byte is here, as in UTF-16 or a file that is not text; save the file as UTF-8"),
		known(`=\s*([-+]?0)(?:\n,(\d+)|,(\d+)\s*\n)`, "a number takes a point and no comma: write ${1}.${2}${3} instead"),
		known(`=\s*([-+]?\d+)(?:\n,(\d+)|,(\d+)\s*\n)`, "a number takes a point and no comma: write ${1}.${2}${3}, or ${1}${2}${3} if it is whole"),
		known(`"[^"]*(\n\\|\\\n|\\[uUx][[:xdigit:]]*\n)`, `between double quotes a backslash starts an escape; write / in a path, or use single quotes`),
		known(`"[^"]*\\"[^"]*\n$`, `the backslash hides the closing quote; write / in a path, or use single quotes`),
		known(`\n[“”„‘’‚«»]|["'][^"']*[“”‘’][^"']*\n$`, `text needs straight quotes ("), not curly ones`),
		known(`\n[−–—]\d`, "this dash is not a minus sign; type -"),
		known(`\n([！-～。、])`, `"${1}" is a full-width character; retype it in ASCII`),
		known(`(^|[{,])\s*[\w."-]+\s*\n:`, `a key and its value are joined by "=", not ":"`),
		known(`\n(//|/\*)|^\s*\n;|^\s*--\s*\n`, `a comment begins with "#"`),
		known(`\n;`, `a ";" neither ends a line nor begins a comment; delete it, or write "#"`),
		known(`^[^{\[]*=[^{\[]*\n,\s*$`, "a line ends without a comma"),
		known(`=\s*-?[\d.]+\s*\n%`, "a share is written as a fraction, such as 0.5 for 50%"),
		known(`=\s*-?[\d.]+\s*\n([a-zA-Z]+|°)\s*($|[,}#])`, `a number takes no unit, so drop "${1}"; times are in seconds, distances in tiles and angles in radians`),
		known(`=\s*-?[\d.]+\s*\n[/*+]\s*\d`, "a value cannot be a sum or a fraction; write its result, such as 0.5"),
	}
})

// explain rewords the parser's message, where the cause of a mistake at an offset can be told.
func explain(text string, offset int, message string) string {
	// So much of a line is enough, however long it is.
	const context = 200
	before := text[max(offset-context, 0):offset]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ := strings.Cut(text[offset:min(offset+context, len(text))], "\n")

	marked := before + "\n" + after
	for _, slip := range slips() {
		if groups := slip.pattern.FindStringSubmatchIndex(marked); groups != nil {
			return string(slip.pattern.ExpandString(nil, slip.message, marked, groups))
		}
	}
	return explainWord(before+after, len(before), message)
}

// endsInKey reports whether the last of a string's several lines is like `key = `.
func endsInKey(text string) bool {
	if !strings.HasSuffix(strings.TrimRight(text, " \t"), "=") {
		return false
	}
	lastLine := strings.LastIndexByte(text, '\n') + 1
	return lastLine > 0 && beginsExpression(line(text, lastLine))
}

// blameLongString rewords a mistake that a string of several lines has caused. The failed expression begins at first.
func (p *parser) blameLongString(m Mistake, first int) Mistake {
	text := p.file.Text
	opening := line(text, first)
	switch {
	case p.runaway != nil:
		m.At, p.runaway = p.runaway.At, nil
	case strings.Contains(m.Message, "multiline") && strings.Contains(m.Message, "not terminated"):
		m.At.Offset = first + max(strings.Index(text[first:], `'''`), 0)
		if strings.Contains(opening, `"""`) {
			m.At.Offset = first + strings.Index(text[first:], `"""`)
		}
	case strings.Contains(m.Message, "escape") && strings.Contains(opening, `"""`):
		m.Message = `between """ a backslash starts an escape; use ''' for maps`
		return m
	default:
		return m
	}
	number, _ := m.At.Position()
	m.Message = fmt.Sprintf("the %.3s on line %d may not be closed", text[m.At.Offset:], number)
	return m
}

// explainWord looks at the character at an offset in a line, and at the word that it is in.
func explainWord(text string, offset int, message string) string {
	start := len(strings.TrimRightFunc(text[:offset], isKeyCharacter))
	rest := line(text, start)
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isKeyCharacter))]
	culprit, _ := utf8.DecodeRuneInString(text[offset:])
	before := strings.TrimRight(text[:start], " \t")
	inKey := offset < len(text) && !strings.Contains(text[:offset], "=")
	switch {
	case culprit > unicode.MaxASCII && (unicode.IsSpace(culprit) || unicode.Is(unicode.Cf, culprit)):
		return fmt.Sprintf("an invisible character (%U) is here, as in text copied from a web page; retype the gap", culprit)
	case inKey && (culprit > unicode.MaxASCII && unicode.IsGraphic(culprit) || strings.ContainsRune("!$%&*+/<>?@^|~", culprit)):
		return fmt.Sprintf("a key or id with %q in it needs quotes", string(culprit))
	case !strings.HasSuffix(before, "=") && !strings.HasSuffix(before, "= ["):
		return message
	case word != strings.ToLower(word) && (strings.EqualFold(word, "true") || strings.EqualFold(word, "false")):
		return "write " + strings.ToLower(word) + " in lower case"
	case strings.HasPrefix(rest, "."):
		return "a number needs a digit before its point, as in 0.5"
	case strings.HasPrefix(rest, "#"):
		return `a value is missing; a colour needs quotes, as in "#66ccff"`
	case word != "" && word[0] > '9' && word != "true" && word != "false":
		return fmt.Sprintf("a word needs quotes: write %.60q", word)
	}
	return message
}
