// Loads the plugin that lies beside it.
package main

import (
	"errors"
	"os"
	"plugin"
)

func main() {
	loaded, err := plugin.Open("./loaded.so")
	if err != nil {
		panic(err)
	}
	work, _ := loaded.Lookup("Work")
	table, _ := loaded.Lookup("Table")
	answer, err := work.(func(int, func(int) int) (int, error))(300, func(n int) int { return 3 * n })
	println(answer, err.Error(), errors.Is(err, os.ErrClosed), *(*table.(*map[string]*int))["c"])
}
