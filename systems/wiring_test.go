package systems_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/internal/must"
	"ttyrant/systems"
	"ttyrant/world/rules"
)

// A prefab passes over a table that has no column, so forgetting one would go unnoticed.
func TestEveryTableOfAnEntityHasAColumn(t *testing.T) {
	// This one is read from the content, before the shot exists.
	known := []reflect.Type{reflect.TypeFor[*c.Emit]()}
	for column := range reflect.TypeFor[systems.DataColumns]().Fields() {
		of, _ := column.Type.MethodByName("Of")
		known = append(known, of.Type.Out(0))
	}
	for _, table := range []any{rules.Weapon{}, rules.Shot{}, rules.Monster{}, rules.Pickup{}, rules.Prop{}, rules.Player{}} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(table)) {
			if strings.HasPrefix(field.Type.String(), "*components.") && !slices.Contains(known, field.Type) {
				t.Errorf("%T.%s has no column in DataColumns", table, field.Name)
			}
		}
	}
}

func TestTheManualListsThePipeline(t *testing.T) {
	_, table, _ := strings.Cut(string(must.Get(os.ReadFile("../docs/architecture.md"))), "| Phase | Systems |")
	table, _, _ = strings.Cut(strings.ReplaceAll(table, "\r", ""), "\n\n")
	listed := regexp.MustCompile("`\\w+`").FindAllString(table, -1)
	g := onRange(t, "")
	var stages []string
	for _, timing := range g.sim().Timings() {
		stages = append(stages, "`"+timing.Name+"`")
	}
	is(g, "the table in docs/architecture.md", strings.Join(listed, " "), strings.Join(stages, " "))
}
