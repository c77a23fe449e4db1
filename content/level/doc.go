// Package level turns a map drawn as text into the grid that is played on.
//
// [Compile] reads the symbols through the legend, fills in what each leaves out
// from its surroundings, and lists the things, doors, switches and lamps. A
// level with a generate table has its text drawn from the seed first, so that
// it takes the same path. [Check] then plays the result on paper, to find the
// faults that would otherwise show only in play.
package level
