// Package match is the rules of playing together: co-op and deathmatch. It is a plug-in, as the maze is.
//
// A shared game is co-op unless its level's tuning has a `deathmatch` table.
package match
