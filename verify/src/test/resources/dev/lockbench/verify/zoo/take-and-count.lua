-- Returns the token, or 0 if the key is taken. ARGV: owner, lease in ms
if not redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) then
  return 0
end
return redis.call('INCR', KEYS[1] .. ':token')
