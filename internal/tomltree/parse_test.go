package tomltree_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"ttyrant/internal/tomltree"
)

// outline keeps the structure and the strings of a decoded value.
func outline(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			value[key] = outline(member)
		}
	case []any:
		for i, item := range value {
			value[i] = outline(item)
		}
	case string:
	default:
		return nil
	}
	return value
}

func outlineOf(n *tomltree.Node) any {
	table, list := map[string]any{}, []any{}
	for _, item := range n.Items {
		table[item.Key] = outlineOf(item)
		list = append(list, table[item.Key])
	}
	return map[tomltree.Kind]any{tomltree.Table: table, tomltree.List: list, tomltree.String: n.Value}[n.Kind]
}

// FuzzParse wants the same tree as go-toml's own decoder, for any text that it accepts.
func FuzzParse(f *testing.F) {
	f.Add("a.b = 'x'\n[c.d]\ne = [[1], { f = \"\\u00e9\" }]\n[c]\n\"g h\" = 1979-05-27\n[[i]]\n[i.j]\n[[i]]\nk = '''\nl'''")
	f.Add("a = { b = 1\n[c\nd = e\nd = 2")
	f.Add("a = 0,5\nb = “x”\nc: 1\nd = \"C:\\Users\"\né = True\ne = \"\"\"x\"\"\"\"\n```")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "")
		root, mistakes := tomltree.Parse(&tomltree.File{Text: text})
		if count := tomltree.CountValues(text); count < len(root.Items) && len(mistakes) == 0 {
			t.Fatalf("%d values were counted, and the root alone has %d", count, len(root.Items))
		}
		for _, mistake := range mistakes {
			if line, _ := mistake.At.Position(); line > strings.Count(text, "\n")+1 {
				t.Fatalf("%q is on line %d", mistake.Message, line)
			}
		}
		want := map[string]any{}
		if toml.Unmarshal([]byte(text), &want) != nil {
			return
		}
		if got := outlineOf(root); len(mistakes) > 0 || !reflect.DeepEqual(got, outline(want)) {
			t.Fatalf("got %v and %v, want %v", got, mistakes, want)
		}
	})
}

func TestWithinFindsACharacterOfAString(t *testing.T) {
	for _, text := range []string{
		"s = '''\nab\né\\«x\n'''",
		"s = '''ab\né\\«x'''",
		"s = \"\"\"\nab\né\\\\«x\"\"\"",
		`s = "ab«\né.x"`, // past an escape it cannot be sure
	} {
		before, after, _ := strings.Cut(text, "«")
		root, _ := tomltree.Parse(&tomltree.File{Text: before + after})
		if got := root.Get("s").Within(2, 3).Offset; got != len(before) {
			t.Errorf("%q: offset %d, want %d", text, got, len(before))
		}
	}
}
