part-unloadable = “{ $declared }” can't be imported. { $reason }
part-is-class = “{ $declared }” is a class, but an instance is needed. Write “{ $making }” below the class, and name that.
part-wrong-kind = This should be "module:NAME" in quotes, where NAME is a { $kind }, but “{ $declared }” is not that.
fault-in-code = { $problem } ({ $file }, line { $line })
